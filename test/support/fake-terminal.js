// Preloaded into the command, this makes its pipes pass for an 80 by 24 terminal.
Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });
Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
