// Puts the page's own messages into the player's language. The build puts the translations in index.html.

/** @type {Map<string, Record<string, string>>} each language's translations, by their English text */
const catalogs = new Map(Object.entries(JSON.parse(document.querySelector("#messages")?.textContent || "{}")));
// Many games may share an origin.
const storageKey = `${document.documentElement.dataset.saveFolder} language`;

function rememberedLanguage() {
  try {
    return localStorage.getItem(storageKey);
  } catch {
    return null; // the browser is blocking storage
  }
}

/**
 * @param {string} wanted a BCP 47 tag
 * @returns {string | undefined} English, or a language that the page has
 */
function closestLanguage(wanted) {
  const tag = wanted.toLowerCase().replaceAll("_", "-");
  const primary = tag.split("-")[0];
  const chinese = /^zh-(hant|tw|hk|mo)\b/.test(tag) ? "zh-hant" : "zh-hans";
  const known = ["en", ...catalogs.keys()];
  return [tag, primary === "zh" ? chinese : primary]
    .map((candidate) => known.find((code) => code.toLowerCase() === candidate))
    .find(Boolean);
}

/**
 * The page's `lang` is the one record of which language is in use.
 * @param {(string | null)[]} wanted in order of preference
 */
function chooseLanguage(wanted) {
  document.documentElement.lang = wanted.map((code) => closestLanguage(code ?? "")).find(Boolean) ?? "en";
}

chooseLanguage([new URLSearchParams(location.search).get("language"), rememberedLanguage(), ...navigator.languages]);

/**
 * Follows the game's language, now and when the page is next opened.
 * @param {string} code
 */
export function rememberLanguage(code) {
  chooseLanguage([code]);
  try {
    localStorage.setItem(storageKey, code);
  } catch {
    // The next visit follows the browser's language until the game has started.
  }
}

/**
 * The result is plain text, and must never be put in the page as HTML.
 * @param {string} message a literal, so that it can be extracted. `{{` and `}}` are the braces themselves
 * @param {Record<string, string | number>} [args] the value of each `{name}`
 * @returns {string}
 */
export function tr(message, args = {}) {
  const catalog = catalogs.get(document.documentElement.lang) ?? {};
  const text = (Object.hasOwn(catalog, message) && catalog[message]) || message;
  return text.replace(/\{\{|\}\}|\{(\w+)\}/g, (written, /** @type {string | undefined} */ name) => {
    if (name === undefined) return written.charAt(0);
    return Object.hasOwn(args, name) ? String(args[name]) : written;
  });
}
