import type { OnDemand } from '../../../shell/on-demand.js';

/** Its module takes only types from the rest of the view, so that the tag stays one file. */
export type LoadExtra<Needs, Part> = () => Promise<{ readonly default: new (needs: Needs) => Part }>;

/** A part of the view that is made when it is first wanted, once its script is there. */
export class Extra<Needs extends { readonly onDemand: OnDemand }, Part> {
  part?: Part;

  constructor(
    private readonly what: string,
    private readonly load: LoadExtra<Needs, Part>,
    private readonly needs: Needs,
  ) {}

  /** The part, if it is wanted and has come. */
  when(wanted: boolean): Part | undefined {
    if (!wanted) return undefined;
    const module = !this.part && this.needs.onDemand.get(this.what, this.load);
    if (module) this.part = new module.default(this.needs);
    return this.part;
  }
}
