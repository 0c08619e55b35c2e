import { expose } from 'comlink';
import { fetchHeights } from '../../places/heights.ts';

expose(fetchHeights);
