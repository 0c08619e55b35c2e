// `localStorage` takes each key press at once, so that a closing page has nothing to wait for.
import type * as z from 'zod';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { storedJson, storeJson } from '../../store/storage.ts';

interface KeptState<Value> {
  readonly value: Value;
  /** False while the browser will not store it. It then lasts as long as the page. */
  readonly isStored: boolean;
}

/** A value in the browser's store, which every tab follows. Without a key, it is only in memory. */
export class Kept<Value> {
  readonly use: UseBoundStore<StoreApi<KeptState<Value>>>;

  constructor(
    private readonly key: string | undefined,
    private readonly schema: z.ZodType<Value>,
    private readonly empty: Value,
  ) {
    this.use = create<KeptState<Value>>(() => ({ value: this.stored(), isStored: true }));
    if (key === undefined) return;
    addEventListener('storage', (event) => {
      const concernsIt = event.key === null || event.key === key;
      if (concernsIt && this.use.getState().isStored) this.use.setState({ value: this.stored() });
    });
  }

  get value(): Value {
    return this.use.getState().value;
  }

  update(revise: (value: Value) => Value): void {
    const { key } = this;
    if (key === undefined) return this.use.setState({ value: revise(this.value) });
    // Starts from the stored value, since a tab that was asleep may have missed another's change.
    const value = revise(this.use.getState().isStored ? this.stored() : this.value);
    this.use.setState({ value, isStored: storeJson(key, value) });
  }

  private stored(): Value {
    return this.schema.safeParse(this.key && storedJson(this.key)).data ?? this.empty;
  }
}
