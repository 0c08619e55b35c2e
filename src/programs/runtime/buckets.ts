import { found } from './found.ts';

const NONE = -1;

/** Agents in numbered buckets, each a linked list in no set order. No change of it has a branch. */
export class Buckets {
  /** By bucket: how many agents it holds. */
  counts = new Int32Array(0);
  /** The first agent of each bucket, and after those the agent that follows each agent; or −1. */
  links = new Int32Array(0);
  /** The agents that are not the first of their bucket. While it is 0, no bucket holds two. */
  surplus = 0;
  /** By agent + 1: the place in `links` that leads to it. What is written for −1 is never read. */
  private ledFrom = new Int32Array(0);
  private size = 0;

  constructor(size: number, capacity: number) {
    this.size = size;
    this.counts = new Int32Array(size);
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
    ledFrom[agent + 1] = bucket;
    ledFrom[second + 1] = own;
    this.counts[bucket]++;
    this.surplus = (this.surplus + +(second >= 0)) | 0;
  }

  remove(agent: number, bucket: number): void {
    const { links, ledFrom } = this;
    const before = ledFrom[agent + 1];
    const after = links[(this.size + agent) | 0];
    links[before] = after;
    ledFrom[after + 1] = before;
    this.surplus = (this.surplus - +(--this.counts[bucket] > 0)) | 0;
  }

  empty(bucket: number): void {
    this.surplus = (this.surplus - this.counts[bucket] + +(this.counts[bucket] > 0)) | 0;
    this.links[bucket] = NONE;
    this.counts[bucket] = 0;
  }

  /** Puts a bucket's agents in `found` from `start`, and returns where they end. */
  gather(bucket: number, start: number): number {
    found.reserve(start + this.counts[bucket]);
    const { links, size } = this;
    const { handles } = found;
    let end = start;
    for (let agent = links[bucket]; agent !== NONE; agent = links[size + agent])
      handles[end++] = agent;
    return end;
  }
}
