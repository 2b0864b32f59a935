import { html, svg } from "./dom";
import { inLanguages, language } from "./language";
import { recall, remember } from "./storage";
import { setDark, theme } from "./theme";

const words = inLanguages(
  { otherLanguage: "中文", otherCode: "zh", darkTheme: "Dark theme" },
  { otherLanguage: "English", otherCode: "en", darkTheme: "深色主题" },
);

/** Sets the language and the theme as the browser asks, and adds the buttons that override them. Call it first. */
export function mountSwitches(parent: HTMLElement): void {
  const languageButton = html("button", { id: "language", class: "link", type: "button" });
  const icon = svg("svg", {}, svg("use", { href: "#i-theme" }));
  const themeButton = html("button", { id: "theme", class: "icon", type: "button" }, icon);
  parent.classList.add("switches");
  parent.append(languageButton, themeButton);

  const asked = recall("language") ?? navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  language.set(asked?.toLowerCase().startsWith("zh") ? "zh" : "en");
  languageButton.addEventListener("click", () => {
    language.set(language.value === "zh" ? "en" : "zh");
    remember("language", language.value);
  });
  words.watch(({ otherLanguage, otherCode, darkTheme }) => {
    document.documentElement.lang = language.value === "zh" ? "zh-Hans" : "en";
    languageButton.textContent = otherLanguage;
    languageButton.lang = otherCode;
    themeButton.title = darkTheme;
    themeButton.setAttribute("aria-label", darkTheme);
  });

  const system = matchMedia("(prefers-color-scheme: dark)");
  const chosen = recall("theme");
  setDark(chosen ? chosen === "dark" : system.matches);
  system.addEventListener("change", () => setDark(system.matches));
  themeButton.addEventListener("click", () => {
    setDark(!theme.value.dark);
    remember("theme", theme.value.dark ? "dark" : "light");
  });
  theme.watch(({ dark }) => themeButton.setAttribute("aria-pressed", String(dark)));
}
