import { part } from "../dom";
import { words } from "./words";

const toastTime = 2000;
let timer: number | undefined;

/** Copies text, and says whether that worked. */
export async function copy(text: string): Promise<void> {
  const toast = part("page-toast");
  try {
    await navigator.clipboard.writeText(text);
    toast.textContent = words.value.copied;
  } catch {
    toast.textContent = words.value.notCopied;
  }
  clearTimeout(timer);
  timer = window.setTimeout(() => toast.replaceChildren(), toastTime);
}
