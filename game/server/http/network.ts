/** How other devices reach a server that runs on a laptop. */

export const EVERY_ADDRESS = "0.0.0.0";

/** Interfaces of containers, virtual machines and VPNs, which a classroom's devices are not on. */
const VIRTUAL = /^(docker|br-|bridge|veth|vir|vm|vbox|lx|podman|u?tun|tap|wg|tailscale|zt)/i;

/** The server's addresses on the local network as they are now, the likeliest first. */
export function networkUrls(
  host: string | undefined,
  port: string | number,
  interfaces: () => readonly Deno.NetworkInterfaceInfo[] = Deno.networkInterfaces,
): string[] {
  if (host !== EVERY_ADDRESS && host !== "::") return [];
  // Windows names VirtualBox's own network as it does any other.
  const isVirtual = ({ name, address }: Deno.NetworkInterfaceInfo): boolean =>
    VIRTUAL.test(name) || address === "192.168.56.1";
  return interfaces()
    .filter(({ family, address }) => family === "IPv4" && !/^(127|169\.254)\./.test(address))
    .toSorted((a, b) => Number(isVirtual(a)) - Number(isVirtual(b)))
    .map(({ address }) => `http://${address}:${port}/`);
}
