/** What passes between a page and its worker. Outcome mirrors lookinside.exercises.running. */

export const NOT_STARTED = "Python could not start. Check your connection, and reload the page.";

export interface Job {
  code: string;
  check: string;
}

export interface Outcome {
  fault?: { message: string; line?: number; source: string; plain: string };
  flooded?: boolean;
  passed?: boolean;
  verdict?: string;
  /** In a sentence, that Python itself could not start, or died. */
  broken?: string;
  stopped?: boolean;
}

export type Report = { started: true } | { printed: string } | { outcome: Outcome };
