/** As much of the protobuf wire format as it takes to add one entry to a message without decoding the rest. */
const VARINT = 0;
const FIXED_64 = 1;
const LENGTH_DELIMITED = 2;
const FIXED_32 = 5;

function varint(value: number): Buffer {
  const bytes: number[] = [];
  let rest = value;
  for (; rest >= 0x80; rest = Math.floor(rest / 0x80)) bytes.push((rest % 0x80) | 0x80);
  return Buffer.from([...bytes, rest]);
}

/** A string, or a message made of these fields. */
export function bytesField(number: number, ...parts: readonly (Buffer | string)[]): Buffer {
  const body = Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : part)));
  return Buffer.concat([varint(number * 8 + LENGTH_DELIMITED), varint(body.length), body]);
}

export function doubleField(number: number, value: number): Buffer {
  const body = Buffer.alloc(8);
  body.writeDoubleLE(value);
  return Buffer.concat([varint(number * 8 + FIXED_64), body]);
}

/** The bytes of each field but the integers, by its number. Of a repeated field, the last. */
export function fieldsOf(message: Buffer): ReadonlyMap<number, Buffer> {
  const fields = new Map<number, Buffer>();
  let position = 0;
  const readVarint = (): number => {
    let value = 0;
    for (let scale = 1, byte = 0x80; byte >= 0x80; scale *= 0x80) {
      byte = message.readUInt8(position++);
      value += (byte & 0x7f) * scale;
    }
    return value;
  };
  while (position < message.length) {
    const tag = readVarint();
    const type = tag % 8;
    if (type === VARINT) {
      readVarint();
      continue;
    }
    const length = type === FIXED_64 ? 8 : type === FIXED_32 ? 4 : readVarint();
    if (position + length > message.length) throw new RangeError('The message is cut off.');
    fields.set(Math.floor(tag / 8), message.subarray(position, (position += length)));
  }
  return fields;
}
