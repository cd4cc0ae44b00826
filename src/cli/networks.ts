import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import type { Facts } from '../api/answers.js';

// Node doesn't say which adapters are real, and a VPN may own the default route, so each is judged by its looks.

/** What VPNs, virtual machines and containers call their adapters. */
const VIRTUAL_NAME =
  /^(u?tun|tap|wg|ppp|ipsec|zt|feth|ham|docker|br-|veth[\da-f]{4}|virbr|lx[cd]br|cni|podman|vnic|bridge\d)|vpn|vmnet|vbox|virtualbox|wsl|default switch|tailscale|zerotier|wireguard|nordlynx|mullvad|hamachi|warp/i;

/** Windows may call any adapter "Ethernet 2", so the start of its hardware address is the better clue. */
const VIRTUAL_HARDWARE = [
  '00:00:00', // a tunnel, which has none
  '00:ff', // OpenVPN's TAP
  '00:05:9a', // Cisco's VPN
  '00:09:0f', // Fortinet's VPN
  '02:50:41', // GlobalProtect
  '0a:00:27', // VirtualBox
  '00:50:56:c0', // VMware
  '00:15:5d', // Hyper-V and WSL
  '00:1c:42', // Parallels
  '02:42', // Docker
];

interface Adapter extends Pick<NetworkInterfaceInfo, 'address' | 'netmask' | 'mac'> {
  readonly name: string;
}

/** Signs of the network that the room's phones are on. Each outweighs all those after it. */
const GOOD_SIGNS: readonly ((adapter: Adapter) => boolean)[] = [
  ({ name, mac, netmask }) =>
    !VIRTUAL_NAME.test(name) &&
    !VIRTUAL_HARDWARE.some((start) => mac.startsWith(start)) &&
    netmask !== '255.255.255.255',
  // A machine is number 1 only on a network of its own making.
  ({ address }) => !address.endsWith('.1'),
  ({ address }) => /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./.test(address),
  ({ name }) => /^(wl|wi-?fi|en0$)/i.test(name),
  ({ address }) => address.startsWith('192.168.'),
];

const meritOf = (adapter: Adapter): number =>
  GOOD_SIGNS.reduce((merit, sign) => 2 * merit + Number(sign(adapter)), 0);

/** The server's address on each of this machine's networks, likeliest first. */
export function lanAddresses(port: number): Facts['addresses'] {
  return Object.entries(networkInterfaces())
    .flatMap(([name, addresses = []]) => addresses.map((each) => ({ ...each, name })))
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .sort((one, another) => meritOf(another) - meritOf(one))
    .map(({ address, name }) => ({ address: `http://${address}:${port}/`, network: name }));
}
