import { onClick, part } from "./dom";
import { inLanguages, language, translate } from "./language";
import { recall, remember } from "./storage";
import markup from "./switches.html";
import { setDark, theme } from "./theme";

const words = inLanguages(
  { otherLanguage: "中文", darkTheme: "Dark theme" },
  { otherLanguage: "English", darkTheme: "深色主题" },
);

/** Sets the language and the theme as the browser asks, and adds the buttons that override them. Call it first. */
export function mountSwitches(): void {
  part("switches").innerHTML = markup;
  const asked = recall("language") ?? navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  language.set(asked?.toLowerCase().startsWith("zh") ? "zh" : "en");
  onClick("language", () => {
    language.set(language.value === "zh" ? "en" : "zh");
    remember("language", language.value);
  });
  words.watch((say) => {
    document.documentElement.lang = language.value === "zh" ? "zh-Hans" : "en";
    part("language").lang = language.value === "zh" ? "en" : "zh";
    translate(part("switches"), say);
  });

  const system = matchMedia("(prefers-color-scheme: dark)");
  const chosen = recall("theme");
  setDark(chosen ? chosen === "dark" : system.matches);
  system.addEventListener("change", () => setDark(system.matches));
  onClick("theme", () => {
    setDark(!theme.value.dark);
    remember("theme", theme.value.dark ? "dark" : "light");
  });
  theme.watch(({ dark }) => part("theme").setAttribute("aria-pressed", String(dark)));
}
