/** With commas between thousands, as both languages write it. */
export const number = (n: number | bigint): string => n.toLocaleString("en-US");
