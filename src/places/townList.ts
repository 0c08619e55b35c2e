// This file gives the list's chunk its name, by which the service worker knows it.
export { leastPopulation, regions } from 'virtual:towns';
