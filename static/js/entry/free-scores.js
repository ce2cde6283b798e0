import { activate, on, onKey, shown } from "./fields.js";

const MOST_DIGITS = 7;

onKey((key, input) => {
  const negative = /^[-−]/.test(input.value);
  const digits = input.value.replace(/\D/g, "");
  if (key === "erase") input.value = input.value.slice(0, -1);
  else if (key === "±") input.value = (negative ? "" : "−") + digits;
  else if (digits.length < MOST_DIGITS) input.value = (negative ? "−" : "") + Number(digits + key);
});

on("entry:filled", () => activate(shown("[data-keyed]")[0]));
