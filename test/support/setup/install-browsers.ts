import { aptInstall, findProgram } from "../../../scripts/programs.js";

/** Debian's packages, and the names that each one's program may have. */
const PACKAGES = {
  "firefox-esr": ["firefox-esr", "firefox"],
  "webkit2gtk-driver": ["WebKitWebDriver"],
  xvfb: ["Xvfb"],
};

const missing = () => Object.keys(PACKAGES).filter((name) => !findProgram(PACKAGES[name]));

export function setup() {
  if (missing().length > 0 && process.getuid?.() === 0) aptInstall(missing());
  if (missing().length > 0) throw new Error(`Install the browsers first: sudo apt-get install ${missing().join(" ")}`);
}
