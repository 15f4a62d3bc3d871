#!/usr/bin/env node
/** The built `safeorder` program, which only starts the bundle of main.ts. */
import { fileURLToPath } from 'node:url';
import { loadBundle } from './bytecode.js';

loadBundle(fileURLToPath(new URL('main.cjs', import.meta.url)));
