import { component, useFields } from '@v2r/kit';
import clsx from 'clsx';
import type { DragEvent, ReactNode } from 'react';

interface DraggerProps {
  accept?: string;
  disabled: boolean;
  onFiles(files: File[]): void;
  children?: ReactNode;
}

/** Whether a file fits an entry of `accept`: `.png`, `image/*` or `image/png`. */
function fits({ name, type }: File, entry: string): boolean {
  if (entry.startsWith('.')) return name.endsWith(entry);
  return entry.endsWith('/*') ? type.startsWith(entry.slice(0, -1)) : type === entry;
}

export const Dragger = component<DraggerProps>(function Dragger({ accept, disabled, onFiles, children }) {
  const [state, setState] = useFields({ isOver: false });

  function hover(event: DragEvent, isOver: boolean) {
    event.preventDefault();
    setState({ isOver: isOver && !disabled });
  }

  function drop(event: DragEvent) {
    hover(event, false);
    const isAccepted = (file: File) => !accept || accept.split(',').some((entry) => fits(file, entry.trim()));
    if (!disabled) onFiles([...event.dataTransfer.files].filter(isAccepted));
  }

  return (
    <div
      className={clsx('el-upload-dragger', state.isOver && 'is-dragover')}
      onDragOver={(event) => hover(event, true)}
      onDragLeave={(event) => hover(event, false)}
      onDrop={drop}
    >
      {children}
    </div>
  );
});
