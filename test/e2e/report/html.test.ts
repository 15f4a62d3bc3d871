import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import js from '@eslint/js';
import { Linter } from 'eslint';
import globals from 'globals';
import type { BrowserContextOptions } from 'playwright-core';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { renderHtml } from '../../../src/report/html.js';
import { SCRIPT } from '../../../src/report/html/script.js';
import type { Report } from '../../../src/report/report.js';
import { printable } from '../../../src/report/text.js';
import { startBrowser } from './browser.js';
import * as plans from '../../report/reports.js';

const browser = await startBrowser();
const folder = mkdtempSync(join(tmpdir(), 'safeorder-page-'));
afterAll(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Any page fails its test by an error, a breach of its policy, a dialog or a request for anything but itself. */
async function open(report: Report, options: BrowserContextOptions = {}) {
  const file = join(folder, 'report.html');
  writeFileSync(file, renderHtml(report));
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, offline: true, ...options });
  const url = pathToFileURL(file).href;
  const trouble: string[] = [];
  page.on('pageerror', (error) => trouble.push(error.message));
  page.on('console', (message) => trouble.push(message.text()));
  page.on('dialog', (dialog) => (trouble.push(dialog.message()), dialog.dismiss()));
  page.on('request', (request) => request.url() !== url && trouble.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(trouble).toEqual([]);
  });
  await page.goto(url);
  const shown = (selector: string) => page.locator(selector).filter({ visible: true });
  /** Set SAFEORDER_SCREENSHOTS to a folder to look at the pages. */
  const shoot = async (name: string) => {
    const into = process.env.SAFEORDER_SCREENSHOTS;
    if (into) await page.screenshot({ path: join(into, `${name}.png`), fullPage: true });
  };
  return { page, shown, shoot, trouble };
}

it("draws the engine's order with the failing step, beside the schedule", async () => {
  const { shown, shoot } = await open(plans.reportOf(plans.MIXED));
  expect(await shown('.failing').innerText()).toMatch(/delete\s+aws_wafv2_web_acl_association\.old\s+✕ succeeds/);
  await shown('#hazards').getByText('aws-lb-target-group-in-use').click();
  expect(await shown('.failing').innerText()).toMatch(/delete\s+aws_lb_target_group\.blue\s+✕ fails: ResourceInUse/);
  expect(await shown('article').innerText()).toContain('A target group cannot be deleted');
  const [order, stages] = [await shown('.graph').boundingBox(), await shown('#stages').boundingBox()];
  expect(order && stages && order.x + order.width <= stages.x).toBe(true);
  await shoot('light');
});

it('steps through the stages by button, key and title, and marks their operations in the drawing', async () => {
  const { page, shown } = await open(plans.reportOf(plans.swap()));
  const position = () => shown('#position').innerText();
  await page.keyboard.press('ArrowLeft');
  expect(await position()).toBe('Stage 1 of 3');
  expect(await shown('.stage-body').innerText()).toContain('spare value: priority');
  const first = await shown('.graph .current code').innerText();

  await page.getByRole('button', { name: 'Next stage' }).click();
  expect(await position()).toBe('Stage 2 of 3');
  const second = await shown('.graph .current code').innerText();
  expect(second).not.toBe(first);
  expect(await shown('.steps code').innerText()).toBe(second);

  for (let press = 0; press < 2; press++) await page.keyboard.press('ArrowRight');
  expect(await position()).toBe('Stage 3 of 3');
  await shown('.stage-title').first().press('Enter');
  expect(await position()).toBe('Stage 1 of 3');
});

it('follows the dark setting, and fits a narrow screen', async () => {
  const report = plans.reportOf({ ...plans.MIXED, ...plans.swap(`["${'long'.repeat(15)}"]`, 'other') });
  const { page, shown, shoot } = await open(report, { colorScheme: 'dark' });
  const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
  expect(await background()).toBe('rgb(16, 19, 24)');
  await shown('summary').first().click();
  await shoot('dark');
  await page.emulateMedia({ colorScheme: 'light' });
  expect(await background()).toBe('rgb(245, 246, 248)');
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(360);
  await shoot('narrow');
});

it('shows every finding and stage where scripts are off', async () => {
  const report = plans.reportOf(plans.MIXED);
  const { shown } = await open(report, { javaScriptEnabled: false });
  expect(await shown('article').count()).toBe(3);
  expect(await shown('.stage-body').count()).toBe(report.result.schedule?.stages.length);
});

it.each([
  ['HARMLESS', /No hazards found.*acme_gadget, acme_widget.*applied as it is/s],
  ['IMPOSSIBLE', /No safe schedule.*aws_lb\.b/s],
  ['GAP', /needs .*--allow-gap/],
  ['ROTATION', /in 1 finding.*aws_lb_listener_rule\.web.*priority 30 → 10/s],
  ['DATABASE_REMADE', /Data destroyed\s+postgresql_database\.shop.*--allow-data-loss=postgresql_database\.shop/s],
])('reports on %s', async (name, expected) => {
  const { shown, shoot } = await open(plans.reportOf(plans[name]));
  expect(await shown('body').innerText()).toMatch(expected);
  await shoot(name.toLowerCase());
});

it('tells of a moved module once, at the width of a desktop and of a phone', async () => {
  const { page, shown, shoot } = await open(plans.reportOf({ ...plans.movedModule(20), ...plans.DATABASE_DROPPED }));
  expect(await page.locator('article').count()).toBe(1);
  expect(await shown('.consequences').innerText()).toMatch(/40 objects.*postgresql_database\.archive is deleted/s);
  await shoot('module');
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(360);
  await shoot('module-narrow');
});

it('finds any hazard, its steps and any change among 5,000', async () => {
  const { page, shown, shoot } = await open(plans.reportOf(plans.swaps(2500)));
  expect(await page.evaluate('document.documentElement.scrollHeight')).toBeLessThan(2000);
  await shoot('large');
  await page.locator('[data-filters=hazards]').fill('api[2345]');
  await shown('#hazards button').first().click();
  expect(await shown('article').innerText()).toContain('[2345]');
  expect(await shown('#drawings').innerText()).toContain('[2345]');

  await page.keyboard.press('ArrowRight');
  const [list, step] = [await shown('.stage .steps').boundingBox(), await shown('.steps .involved').boundingBox()];
  expect(await shown('.steps .involved').innerText()).toContain('[2345]');
  expect(step?.y).toBe(list?.y);

  await page.locator('.appendix summary').click();
  expect(await page.locator('#changes .rest').innerText()).toBe('Show more (4,900 left)');
  await page.locator('#changes .rest button').click();
  expect(await page.locator('#changes .rest').innerText()).toBe('Show more (4,600 left)');
  await page.locator('[data-filters=changes]').fill('[77]');
  expect(await page.locator('#changes li:not([hidden])').count()).toBe(2);
}, 300_000);

it.each([true, false])('keeps hostile text as text (impasse: %s)', async (impasse) => {
  const report = plans.hostileReport();
  const { page, shown } = await open(impasse ? report : { ...report, result: { ...report.result, impasse: null } });
  expect(await shown('article').innerText()).toContain(printable(plans.HOSTILE));
  expect(await page.locator('body img, body script, [onerror]').count()).toBe(0);
  expect(await page.locator('body').textContent()).not.toMatch(plans.RAW_CONTROL);
});

it('has a policy under which no other script runs', async () => {
  const { page, trouble } = await open(plans.reportOf(plans.HARMLESS));
  await page.evaluate(`document.body.append(Object.assign(document.createElement('script'), { text: 'ran = 1' }))`);
  expect(await page.evaluate('window.ran')).toBeUndefined();
  expect(trouble.splice(0)).toEqual([expect.stringContaining('Content Security Policy')]);
});

it('has a script that passes the linter', () => {
  const languageOptions = { globals: globals.browser, sourceType: 'script' } as const;
  expect(new Linter().verify(SCRIPT, [js.configs.recommended, { languageOptions }])).toEqual([]);
});
