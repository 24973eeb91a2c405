import { useState } from 'react';
import { useStoredValue } from '../session/tab-storage.ts';
import type { Draft } from './draft.ts';

interface DraftState {
  current: Draft;
  /** False while `current` is as an example or a copy set it. */
  isEdited: boolean;
  /** The edited draft that an example or a copy replaced. */
  replaced?: Draft;
}

export interface DraftStore {
  draft: Draft;
  updateDraft: (changes: Partial<Draft>) => void;
  replaceDraft: (draft: Draft) => void;
  /** Swaps the draft with the one that `replaceDraft` replaced. Undefined if there is none. */
  restoreDraft: (() => void) | undefined;
  /** Resets the form, to the replaced draft if there is one. */
  clearDraft: () => void;
}

/** Keeps the draft `name` across navigation and reloads. */
export function useDraft(name: string, initialDraft: Draft): DraftStore {
  const storedState = useStoredValue<DraftState>(`draft ${name}`);
  const initialState: DraftState = { current: initialDraft, isEdited: false };
  const [state, setState] = useState(() => storedState.read() ?? initialState);
  const { current, isEdited, replaced } = state;
  // A draft stored by an earlier version may lack newer inputs.
  const draft = { ...initialDraft, ...current };

  function saveState(nextState: DraftState | undefined): void {
    storedState.write(nextState);
    setState(nextState ?? initialState);
  }

  return {
    draft,
    updateDraft: (changes) => saveState({ current: { ...draft, ...changes }, isEdited: true, replaced }),
    replaceDraft: (nextDraft) =>
      saveState({ current: nextDraft, isEdited: false, replaced: isEdited ? draft : replaced }),
    restoreDraft:
      replaced && (() => saveState({ current: replaced, isEdited: true, replaced: isEdited ? draft : undefined })),
    clearDraft: () => saveState(replaced && { current: replaced, isEdited: true }),
  };
}
