/** Numbers as the prose writes them. */

// Making a formatter is far slower than using one.
const formatters: Intl.NumberFormat[] = [];

export function number(value: number, places = 0): string {
  // Python rounds an exact half to the even digit, and the two must agree.
  const exact = Number.isInteger(value * 1024) ? value : Number(value.toFixed(places));
  formatters[places] ??= new Intl.NumberFormat("en-GB", {
    minimumFractionDigits: places,
    maximumFractionDigits: places,
    roundingMode: "halfEven",
    signDisplay: "negative",
  });
  return formatters[places].format(exact).replace("-", "−");
}

export const money = (value: number, places = 0) => number(value, places).replace(/^−?/, "$&$");

export const percent = (share: number, places = 0) => `${number(share * 100, places)}%`;

export const count = (many: number, one: string, several = `${one}s`) =>
  `${number(many)} ${many === 1 ? one : several}`;

export const sum = (values: readonly (number | boolean)[]) =>
  values.reduce<number>((total, value) => total + Number(value), 0);

export const range = (length: number) => Array.from({ length }, (_, index) => index);
