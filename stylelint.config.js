// Holds the CSS to the browsers that package.json lists. It takes two plugins: the one with MDN's data misses most
// keywords, such as `subgrid`, and the one with Can I Use's misses most functions, such as `color-mix()`.
// The first needs tslib and does not say so, so package.json has it.

/** What a browser may lack without harm, by MDN's name and by Can I Use's. */
const HARMLESS = [
  // Lines break less evenly.
  { mdn: ["properties.text-wrap"] },
  // A slider or a tick has the system's colour, and a scroll bar its usual width.
  { mdn: ["properties.accent-color", "properties.scrollbar-width"], caniuse: ["css-scrollbar"] },
  // Styles take longer to work out.
  { mdn: ["", ".syntax", ".inherits", ".initial-value"].map((part) => `at-rules.property${part}`) },
  // A long list is laid out all at once.
  {
    mdn: ["properties.content-visibility", "properties.contain-intrinsic-size"],
    caniuse: ["css-content-visibility"],
  },
  // Each turns off something that a browser without it does not do: forced colours, enlarged text, a flash under a
  // finger, a handle for resizing, and touch gestures on a Mac.
  {
    mdn: [
      "properties.forced-color-adjust",
      "properties.text-size-adjust",
      "properties.-webkit-tap-highlight-color",
      "properties.resize",
    ],
    caniuse: ["css-resize", "css-touch-action"],
  },
  // Each engine has these under a prefix, and the styles give every name that is needed.
  {
    mdn: [
      "properties.box-orient",
      "properties.line-clamp",
      "properties.user-select",
      "selectors.-webkit-slider-thumb",
      "selectors.-moz-range-thumb",
      "selectors.-moz-range-track",
    ],
  },
];

/** @param {string[]} more */
const mdn = (...more) => [true, { allow: { features: [...HARMLESS.flatMap((it) => it.mdn), ...more], prefix: false } }];

export default {
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": mdn(),
    // "Partial" covers a whole module, such as multiple columns for a grid's `column-gap`.
    "plugin/no-unsupported-browser-features": [
      true,
      { ignore: HARMLESS.flatMap((it) => it.caniuse ?? []), ignorePartialSupport: true },
    ],
    // Forms of a value that neither plugin sees.
    "declaration-property-value-disallowed-list": [
      {
        // Alternative text, which is a slash outside any string: Safari 17.4 and Firefox 128.
        content: [/^(?:"[^"]*"|'[^']*'|\([^)]*\)|[^"'(/])*\//],
        // More than one word: Safari 26.2.
        "text-decoration": [/\s/],
      },
      { message: (property, value) => `"${property}: ${value}" is too new for a browser that package.json lists` },
    ],
  },
  overrides: [
    { files: ["**/*.html"], customSyntax: "postcss-html" },
    // The minifier drops the comment that excuses `mask` beside `-webkit-mask`.
    { files: ["dist/**"], rules: { "plugin/browser-compat": mdn("properties.mask") } },
  ],
};
