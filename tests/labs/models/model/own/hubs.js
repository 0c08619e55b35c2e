export const title = 'The rich get richer';

const largest = slider(3000, 10, 10000, 10);

const page = grid({ width: 80, height: 80, wrap: true });
const nodes = agents({ friends: [] });
// Each node is here once for each of its links.
const ends = [];

function link(a, b) {
  a.friends.push(b);
  b.friends.push(a);
  ends.push(a, b);
}

export function setup() {
  nodes.create(2, (node) => node.moveTo(page.width / 2, page.height / 2));
  link(nodes[0], nodes[1]);
}

export function step() {
  const partner = pick(ends);
  nodes.create(1, (node) => {
    node.moveTo(partner);
    node.forward(random(2, 8));
    link(node, partner);
  });
  if (nodes.length >= largest) stop(`${nodes.length} nodes`);
}

export const sizes = { nodes: (node) => Math.sqrt(node.friends.length) / 2 };
export const shapes = { nodes: (node) => (node.friends.length > 10 ? 'star' : 'circle') };
export const links = { nodes: (node) => node.friends };
export const metrics = {
  leaves: () => count(nodes, (node) => node.friends.length === 1) / nodes.length,
  largestHub: () => maxBy(nodes, (node) => node.friends.length).friends.length,
};
