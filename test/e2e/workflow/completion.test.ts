/** Asks each real shell what it would offer. */
import { expect, it } from 'vitest';
import { workplace } from './manual.js';

/** Each reads the command line from $LINE, and prints one offer a line. */
const DRIVERS = {
  // Bash splits words at "=" too, and falls back on file names when the function offers nothing.
  bash: `source <(safeorder completion bash)
    read -ra COMP_WORDS <<< "\${LINE//=/ = }"; [[ $LINE == *' ' ]] && COMP_WORDS+=('')
    COMP_CWORD=$((\${#COMP_WORDS[@]} - 1))
    _safeorder
    if ((\${#COMPREPLY[@]})); then printf '%s\\n' "\${COMPREPLY[@]}"; else compgen -f -- "\${COMP_WORDS[-1]}"; fi`,
  // Zsh completes only in a terminal, so this types into one and records what is added.
  zsh: `zmodload zsh/zpty
    print -r -- 'autoload -U compinit; compinit -u -D; source <(safeorder completion zsh)
      compadd() { local -a found; [[ $* == *-[OAD]\\ * ]] || { builtin compadd -O found "$@"; print -l -- $found >> offers }; builtin compadd "$@" }
      finish() { zle complete-word; exit }; zle -N finish; bindkey "^I" finish; PS1=ready' > setup.zsh
    : > offers
    zpty shell zsh -f -i; zpty -w shell 'source setup.zsh'; zpty -r shell seen '*ready*'
    zpty -w -n shell "$LINE"$'\\t'; while zpty -r shell seen; do :; done
    cat offers`,
  fish: `safeorder completion fish | source; complete -C "$LINE" | cut -f 1 | string replace -r '^-.*=' ''`,
};

const OFFERS = {
  'safeorder ch': ['check'],
  'safeorder apply --allow-': ['--allow-data-loss', '--allow-gap', '--allow-gate', '--allow-replace'],
  'safeorder up --sta': ['--stack'],
  'safeorder check --format s': ['sarif'],
  'safeorder check --format=m': ['markdown'],
  'safeorder plan -var-f': ['-var-file'],
  'safeorder plan --out my': ['my.tfplan'],
  'safeorder check my': ['my.tfplan'],
  'safeorder completion ': ['bash', 'fish', 'zsh'],
};

it.each(Object.keys(DRIVERS))('%s completes commands, flags, their values and files', async (name) => {
  const { shell, write } = await workplace('tofu');
  await write({ 'my.tfplan': '', driver: DRIVERS[name] });
  const offers = {};
  for (const LINE of Object.keys(OFFERS)) {
    const { stdout, stderr } = await shell(`${name} driver`, { env: { LINE }, timeout: 60_000 });
    expect(stderr).toBe('');
    offers[LINE] = [...new Set(stdout.split('\n').filter(Boolean))].sort();
  }
  expect(offers).toEqual(OFFERS);
});

it('names the shells when given another', async () => {
  const { shell } = await workplace('tofu');
  const run = await shell('safeorder completion csh');
  expect(run).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('bash, zsh, fish') });
});
