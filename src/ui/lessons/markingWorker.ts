import { expose } from 'comlink';
import { Marker } from '../../lessons/marking.ts';

expose(Marker);
