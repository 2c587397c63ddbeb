// The files that steps upload. A name's extension decides what it holds.

export function sampleFile(name) {
  const table = 'name,amount,date\nMaple,7,2025-03-20\nBirch,120,2024-02-29\n';
  const picture = (type) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 240, height: 160 });
    const pen = canvas.getContext('2d');
    ['teal', 'gold', 'navy'].forEach((colour, index) => {
      pen.fillStyle = colour;
      pen.fillRect(index * 80, index * 40, 240, 160);
    });
    return Uint8Array.from(atob(canvas.toDataURL(type).split(',')[1]), (byte) => byte.charCodeAt(0));
  };
  // Readers of spreadsheets go by the content, and take comma-separated text too.
  const kinds = {
    png: ['image/png', picture],
    jpg: ['image/jpeg', picture],
    jpeg: ['image/jpeg', picture],
    csv: ['text/csv', () => table],
    xls: ['application/vnd.ms-excel', () => table],
    xlsx: ['application/vnd.openxmlformats-officedocument.spreadsheetml.sheet', () => table],
    json: ['application/json', () => '[{"name": "Maple", "amount": 7}, {"name": "Birch", "amount": 120}]'],
    pdf: ['application/pdf', () => '%PDF-1.4\n%%EOF\n'],
  };
  const [type, content] = kinds[name.split('.').at(-1).toLowerCase()] ?? ['text/plain', () => 'Maple\nBirch\n'];
  return new File([content(type)], name, { type, lastModified: Date.UTC(2025, 0, 6) });
}
