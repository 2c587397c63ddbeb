import { component, useChange, useFields } from '@v2r/kit';
import { Input } from '../input/Input';
import { t } from '../shared/config';

interface JumperProps {
  current: number;
  count?: number;
  disabled?: boolean;
  jump(page: string): void;
}

export const Jumper = component(function Jumper({ current, count, disabled, jump }: JumperProps) {
  const [draft, setDraft] = useFields<{ typed: string | null }>({ typed: null });
  useChange(current, () => setDraft({ typed: null }));

  function submit(page: string) {
    jump(page);
    setDraft({ typed: null });
  }

  return (
    <span className="el-pagination__jump">
      {t('el.pagination.goto')}
      <Input
        type="number"
        className="el-pagination__editor is-in-pagination"
        min={1}
        max={count}
        disabled={disabled}
        value={draft.typed ?? current}
        onInput={(typed: string) => setDraft({ typed })}
        onChange={submit}
        nativeOn={{ keyup: ({ key, target }) => key === 'Enter' && submit(target.value) }}
      />
      {t('el.pagination.pageClassifier')}
    </span>
  );
});
