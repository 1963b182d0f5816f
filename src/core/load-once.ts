/** Something that is loaded when it is first asked for. After a failure, the next to ask tries again. */
export class LoadOnce<Value> {
  /** Missing until it is there. */
  value?: Value;
  #loading?: Promise<Value>;

  constructor(
    private readonly make: () => Promise<Value>,
    private readonly arrived?: () => void,
  ) {}

  /** All who ask wait for one load, and so go on in the order that they asked. */
  load(): Promise<Value> {
    return (this.#loading ??= this.make().then(
      (value) => {
        this.value = value;
        this.arrived?.();
        return value;
      },
      (error: unknown) => {
        this.#loading = undefined;
        throw error;
      },
    ));
  }

  /** For where the game can do without it. */
  tryLoading(): Promise<Value | undefined> {
    return this.load().catch(() => undefined);
  }
}
