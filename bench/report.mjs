// Summaries, and the Markdown table that the benchmark prints.

/** @typedef {{ measure: string, unit: string, ours: number, peer?: number }} Row */

/** @param {number[]} values */
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** @param {number[]} values */
export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

export const TABLE_HEAD = "| Measure | Ours | Peer | Ratio |\n| --- | ---: | ---: | ---: |";

/** @param {Row} row */
export function tableRow({ measure, unit, ours, peer }) {
  /** @param {number} value */
  const figure = (value) => {
    const digits = Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
    return `${value.toLocaleString("en", digits)} ${unit}`.trim();
  };
  const ratio = peer ? `${(ours / peer).toFixed(2)}×` : "";
  return `| ${measure} | ${figure(ours)} | ${peer === undefined ? "" : figure(peer)} | ${ratio} |`;
}
