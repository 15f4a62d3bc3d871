/** As much of the protobuf wire format as it takes to add or drop entries of a message without decoding the rest. */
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

export interface Field {
  readonly number: number;
  /** An integer's value, or any other field's content. */
  readonly value: number | Buffer;
  /** The field as it stands in the message. */
  readonly whole: Buffer;
}

export function* eachField(message: Buffer): Generator<Field> {
  let position = 0;
  const readVarint = (): number => {
    let value = 0;
    for (let scale = 1, byte = 0x80; byte >= 0x80; scale *= 0x80) {
      byte = message.readUInt8(position++);
      value += (byte & 0x7f) * scale;
    }
    return value;
  };
  const readBytes = (length: number): Buffer => {
    if (position + length > message.length) throw new RangeError('The message is cut off.');
    return message.subarray(position, (position += length));
  };
  while (position < message.length) {
    const start = position;
    const tag = readVarint();
    const type = tag % 8;
    const value =
      type === VARINT ? readVarint() : readBytes(type === FIXED_64 ? 8 : type === FIXED_32 ? 4 : readVarint());
    yield { number: Math.floor(tag / 8), value, whole: message.subarray(start, position) };
  }
}

/** The bytes of each field but the integers, by its number. Of a repeated field, the last. */
export function fieldsOf(message: Buffer): ReadonlyMap<number, Buffer> {
  const fields = new Map<number, Buffer>();
  for (const { number, value } of eachField(message)) if (typeof value !== 'number') fields.set(number, value);
  return fields;
}
