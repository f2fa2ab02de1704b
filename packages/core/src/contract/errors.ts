/** Why a step could not judge. Red tests, timeouts and silent models are outcomes, not errors. */
export interface TruegreenError {
  /** Stable and kebab-case, for programs to branch on. Later releases may add codes. */
  readonly code: string;
  readonly message: string;
  /** What to do next. */
  readonly hint: string;
}
