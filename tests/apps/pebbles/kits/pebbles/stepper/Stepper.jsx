export function Stepper({ count, big, onStep, unitSlot }) {
  return (
    <button style={{ fontSize: big ? 24 : undefined }} onClick={() => onStep(count + 1)}>
      {count}
      {unitSlot}
    </button>
  );
}
