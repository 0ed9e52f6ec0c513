// zip returns an archive of files, without compression. It needs no engine, so work can be downloaded whatever has gone wrong.
function zip(files) {
  const utf8Names = 1 << 11, version = 20, firstOfJanuary1980 = 0x21;
  const fields = (...pairs) => pairs.flatMap(([size, n]) => Array.from({ length: size }, (_, i) => (n >>> (8 * i)) & 0xff));
  const entries = [], directory = [];
  let offset = 0;
  for (const file of files) {
    const name = new TextEncoder().encode(file.name), data = new TextEncoder().encode(file.text);
    const common = fields([2, version], [2, utf8Names], [2, 0], [2, 0], [2, firstOfJanuary1980], [4, crc32(data)], [4, data.length], [4, data.length], [2, name.length], [2, 0]);
    const header = [...fields([4, 0x04034b50]), ...common, ...name];
    directory.push(...fields([4, 0x02014b50], [2, version]), ...common, ...fields([2, 0], [2, 0], [2, 0], [4, 0], [4, offset]), ...name);
    entries.push(new Uint8Array(header), data);
    offset += header.length + data.length;
  }
  const end = fields([4, 0x06054b50], [4, 0], [2, files.length], [2, files.length], [4, directory.length], [4, offset], [2, 0]);
  return new Blob([...entries, new Uint8Array([...directory, ...end])], { type: "application/zip" });
}

function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}
