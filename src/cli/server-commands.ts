import { type Command, InvalidArgumentError, Option } from "commander";
import { onlineLimits } from "../server/limits.js";
import { positiveNumber, wholeNumber } from "./options.js";

/** A flag that may also come from the environment: `--public-url` is LADDERS_PUBLIC_URL. */
function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`LADDERS_${option.name().toUpperCase().replaceAll("-", "_")}`);
}

function databaseOption(): Option {
  return setting("--database <where>", "a SQLite file, or postgres://... (default: a file in your data folder)");
}

export function declareServe(command: Command): void {
  command
    .addOption(setting("--host <address>", "0.0.0.0 lets your network in (default: this computer only)"))
    .addOption(setting("--port <port>", "(default: 8080, or the next that is free)").argParser(wholeNumber))
    .addOption(databaseOption())
    .addOption(setting("--public-url <url>", "the outside address, for invitations").argParser(webAddress))
    .addOption(
      setting(
        "--rate-limit <N|off>",
        `requests a minute from one address, other than players' (default: ${onlineLimits.requestsPerMinute})`,
      ).argParser((text) => (text === "off" ? text : Math.ceil(positiveNumber(text)))),
    )
    .addOption(setting("--trust-proxy [yes|no]", "take clients' addresses from the proxy in front").argParser(yesOrNo))
    .addOption(
      setting(
        "--retention-days <days>",
        `how long an idle game is kept (default: ${onlineLimits.retentionDays})`,
      ).argParser(positiveNumber),
    )
    .addOption(
      setting("--max-database-mb <MB>", "the most that the database may hold (default: no cap)").argParser(
        positiveNumber,
      ),
    )
    .addOption(
      setting("--log-level <level>", "of the JSON log on standard error").choices(["silent", "error", "warn", "info"]),
    )
    .action(async (flags) => (await import("./commands/serve.js")).serve(flags));
}

export function declareBackup(command: Command): void {
  command
    .argument("<file>", "the copy to make")
    .addOption(databaseOption())
    .action(async (file, flags) => (await import("./commands/backup.js")).backup(file, flags));
}

function yesOrNo(text: string): boolean {
  if (/^(yes|true|on|1)$/i.test(text)) return true;
  if (/^(no|false|off|0|)$/i.test(text)) return false;
  throw new InvalidArgumentError("It must be yes or no.");
}

function webAddress(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text).href;
  throw new InvalidArgumentError("It must begin with http:// or https://.");
}
