import { failure, valueOf, type Outcome } from '../outcome.js';
import { piecesOf } from '../pieces.js';
import type { Roc, Table } from './types.js';

/** What web/bindings/study.cpp exports. */
export interface TableCore {
  checkFileSize(bytes: number): Outcome<null>;
  Patients: new () => Patients;
}

export type TableFacts = Pick<Table, 'columns' | 'rowCount' | 'undecoded'>;

export interface Patients {
  read(piece: Uint8Array): boolean;
  finish(): Outcome<TableFacts>;
  column(name: string): Outcome<string[]>;
  roc(json: string): Outcome<Roc>;
  delete(): void;
}

const open = new WeakMap<Table, Patients>();

export function patientsOf(table: Table): Patients {
  const patients = open.get(table);
  if (patients) return patients;
  throw failure('invalid-input', 'table: This must be a table from readTable() that has not been freed.');
}

export function tableOf(patients: Patients, outcome: Outcome<TableFacts>): Table {
  if ('error' in outcome) patients.delete();
  const table: Table = {
    ...valueOf(outcome),
    column: (name: unknown) => valueOf(patientsOf(table).column(String(name).normalize())),
    free() {
      if (open.delete(table)) patients.delete();
    },
  };
  open.set(table, patients);
  return table;
}

export function readTable(core: TableCore, text: unknown): Table {
  if (typeof text !== 'string') throw failure('invalid-input', 'text: This must be text.');
  valueOf(core.checkFileSize(text.length));
  const patients = new core.Patients();
  for (const [piece] of piecesOf(text)) if (!patients.read(piece)) break;
  return tableOf(patients, patients.finish());
}
