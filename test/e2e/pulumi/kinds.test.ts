import { lostChild, missing, overlap, quota, serial } from './cases/other-kinds.js';
import { testHazardCase } from './suites.js';

[overlap, quota, lostChild, missing, serial].forEach(testHazardCase);
