import { hashOf } from '../files/hash.ts';
import type { Language } from '../languages/language.ts';
import { languageById, languagesOf } from '../languages/registry.ts';
import type { LanguageSettings } from '../model/language-settings.ts';

/** How a coordinator asks the workers whether they have a language that a user's YAML describes. */
export interface Enquiry {
  version: string;
  id: string;
  settings: LanguageSettings;
}

/** Names a language's queue. Each definition has its own, since a worker may have only some. */
export function keyOf({ id, settings }: Pick<Language, 'id' | 'settings'>): string {
  return settings ? `defined-${hashOf(id, settings).slice(0, 16)}` : id;
}

export function languageOf({ id, settings }: Enquiry): Language | undefined {
  return languageById(id, languagesOf({ languages: { [id]: settings } }));
}
