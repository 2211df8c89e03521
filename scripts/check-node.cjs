// Stops set-up on a Node that cannot build the project. npm would leave out the bundler's native package without a
// word, and the build would then fail obscurely. This is CommonJS in old syntax, so that an old Node can run it.

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
const canBuild = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;

if (!canBuild) {
  console.error(`Snakes and Ladders cannot be built on Node ${process.versions.node}.`);
  console.error("It needs Node 20 from 20.19, Node 22 from 22.12, or Node 24 or later.");
  console.error("Get one from https://nodejs.org, and run this command again.");
  process.exit(1);
}
