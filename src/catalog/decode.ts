import { isAscii, isUtf8 } from 'node:buffer';

/** Text as editors and shells save it: UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252. */
export function decodeText(data: Uint8Array): string {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  const [first, second, third] = bytes;
  // Without a mark, UTF-16 shows in the zero byte of its first character, which in JSON and YAML is ASCII.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return decode('utf-16le', bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return decode('utf-16be', bytes);
  if (first === 0xef && second === 0xbb && third === 0xbf) return bytes.toString('utf8', 3);
  // Latin-1 is a plain copy, which a large plan notices.
  if (isAscii(bytes)) return bytes.toString('latin1');
  if (isUtf8(bytes)) return bytes.toString('utf8');
  // Unless it streams, Node reads this encoding as Latin-1, which has no curly quotes or dashes.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

function decode(encoding: string, bytes: Uint8Array): string {
  return new TextDecoder(encoding).decode(bytes);
}
