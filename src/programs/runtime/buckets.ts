import { GATHERED } from './found.ts';

const NONE = -1;

/** Agents in numbered buckets, each a linked list in no set order. No change of it has a branch. */
export class Buckets {
  /** The first agent of each bucket, and after those the agent that follows each agent; or −1. */
  links = new Int32Array(0);
  readonly size: number = 0;
  /** By agent + 1: the place in `links` that leads to it. What is written for −1 is never read. */
  private ledFrom = new Int32Array(0);

  constructor(size: number, capacity: number) {
    this.size = size;
    this.enlarge(capacity);
  }

  enlarge(capacity: number): void {
    const links = new Int32Array(this.size + capacity).fill(NONE);
    const ledFrom = new Int32Array(capacity + 1);
    links.set(this.links);
    ledFrom.set(this.ledFrom);
    this.links = links;
    this.ledFrom = ledFrom;
  }

  add(agent: number, bucket: number): void {
    const { links, ledFrom } = this;
    const own = (this.size + agent) | 0;
    const second = links[bucket];
    links[bucket] = agent;
    links[own] = second;
    ledFrom[(agent + 1) | 0] = bucket;
    ledFrom[(second + 1) | 0] = own;
  }

  remove(agent: number): void {
    const { links, ledFrom } = this;
    const before = ledFrom[(agent + 1) | 0];
    const after = links[(this.size + agent) | 0];
    links[before] = after;
    ledFrom[(after + 1) | 0] = before;
  }

  empty(bucket: number): void {
    this.links[bucket] = NONE;
  }

  emptyAll(): void {
    this.links.fill(NONE, 0, this.size);
  }

  /** Puts a bucket's agents in `GATHERED` from `start`, and returns where they end. */
  gather(bucket: number, start: number): number {
    const { links, size } = this;
    let end = start;
    for (let agent = links[bucket]; agent !== NONE; agent = links[size + agent])
      GATHERED[end++] = agent;
    return end;
  }
}
