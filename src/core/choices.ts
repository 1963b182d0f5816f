/** A choice of the player's, and the author's value that it was made in place of. */
export interface Choice {
  readonly value: unknown;
  readonly insteadOf: string;
}

export type Choices = Readonly<Record<string, Choice | undefined>>;
