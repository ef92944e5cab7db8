// scripts/join-scripts writes these at the head of a boot.js.

/** static/fonts/numerals.woff2, in Base64. */
declare const NUMERALS: string;
/** The first lines of each file in words/, by its language. */
declare const OPENING_WORDS: Record<string, string>;
