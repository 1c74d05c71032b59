// The user, language and theme of this tab. They live in the address, so a reload or a link keeps them.
export const OPTIONS = {
  user: ["gm", "gm2", "assistant", "alice", "bob", "carol", "dave"],
  lang: ["en", "ru"],
  theme: ["dark", "light"],
};

const address = new URL(location.href);

function chosen(name) {
  const value = address.searchParams.get(name);
  return OPTIONS[name].includes(value) ? value : OPTIONS[name][0];
}

export const choices = { user: chosen("user"), lang: chosen("lang"), theme: chosen("theme") };

export function applyTheme() {
  for (const theme of OPTIONS.theme) document.body.classList.toggle(`theme-${theme}`, theme === choices.theme);
}

export function choose(name, value) {
  choices[name] = value;
  address.searchParams.set(name, value);
  if (name !== "theme") return location.assign(address);
  history.replaceState(null, "", address);
  applyTheme();
}
