import { useRef } from "preact/hooks";

const same = (one: unknown, other: unknown): boolean =>
  one === other ||
  (Array.isArray(one) &&
    Array.isArray(other) &&
    one.length === other.length &&
    one.every((item, at) => same(item, other[at])));

/** Like `useMemo`, but lists count by their contents, so a view may work them out each frame. */
export function useUnchanged<Made>(make: () => Made, inputs: readonly unknown[]): Made {
  const last = useRef<{ inputs: unknown; made: Made }>(null);
  if (!last.current || !same(last.current.inputs, inputs)) last.current = { inputs, made: make() };
  return last.current.made;
}
