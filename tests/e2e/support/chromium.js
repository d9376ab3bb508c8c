/** The system's Chromium, which `scripts/lib/tools.sh` finds, kept off the network. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
};
