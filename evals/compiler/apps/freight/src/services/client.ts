import ports from "~/data/ports.json";
import { Status, type Shipment } from "~/types";

const pause = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

class Client {
  private readonly shipments: Shipment[] = Array.from({ length: 12 }, (_, n) => ({
    id: 101 + n,
    from: ports[n % 8],
    to: ports[(n * 3 + 1) % 8],
    weight: 400 + ((n * 730) % 2600),
    status: Object.values(Status)[n % 3],
    tags: n % 4 ? undefined : ["fragile"],
  }));

  async list(): Promise<Shipment[]> {
    await pause(20);
    return structuredClone(this.shipments);
  }

  async get(id: number): Promise<Shipment> {
    const found = (await this.list()).find((each) => each.id === id);
    if (!found) throw new Error(`No shipment ${id}`);
    return found;
  }

  async ports(prefix: string): Promise<string[]> {
    await pause(20);
    return ports.filter((port) => port.toLowerCase().startsWith(prefix.toLowerCase()));
  }
}

export const client = new Client();
