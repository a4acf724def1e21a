// The entry `libmarbles`.
import './records.js';

export * from './rules.js';
export { ArchiveReader, readArchive, type ArchiveEntry } from './archive.js';
export {
  Bot, type AnalysisOptions, type BotOptions, type SearchOptions, type SuggestionOptions,
} from './bot.js';
export type { Line, Suggestion } from './findings.js';
export type { RecordOptions } from './records.js';
