import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  // The build puts these two at the top of the service worker.
  { files: ["page/offline.js"], languageOptions: { globals: { BUILD: false, FILES: false } } },
  { files: ["page/worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["page/zipping.js"], languageOptions: { globals: { zip: false } } },
];
