# The page's scripts share one scope, so names that cross files are left to the type checker.
root: true
extends: eslint:recommended
env: {browser: true, es2020: true}
parserOptions: {ecmaVersion: 2020}
rules:
  no-undef: off
  no-unused-vars: [error, {vars: local}]
  no-shadow: error
  no-var: error
  prefer-const: error
  eqeqeq: error
  strict: [error, global]
  semi: error
  quotes: [error, double]
  max-len: [error, 100]
  no-restricted-globals:
    - error
    - {name: setTimeout, message: "Use stay.after(), which ends with its view."}
    - {name: setInterval, message: "Use stay.after(), which ends with its view."}
  no-restricted-properties:
    - error
    - {property: innerHTML, message: Names must stay text.}
    - {property: outerHTML, message: Names must stay text.}
    - {property: insertAdjacentHTML, message: Names must stay text.}
overrides:
  # Requests, and a person's own match, outlive the view that began them.
  - files: [stay.js, data.js, entrant_api.js, play.js]
    rules: {no-restricted-globals: off}
