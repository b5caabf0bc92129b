import { valueOf, type Outcome } from '../outcome.js';
import { asJson } from './arguments.js';
import { OpenNetwork, type HeldNetwork, type NetworkCore } from './networks.js';
import { patientsOf, type Patients } from './tables.js';
import type { Bayeside, LearntNetwork, Validation } from './types.js';

interface Made {
  names: string;
  notes: string[];
}

type Report = Omit<Validation, 'network'> & { made: Made };

/** What web/bindings/learning.cpp exports. Each call puts the network that it makes into its last argument. */
export interface LearningCore extends NetworkCore {
  learnNetwork(patients: Patients, json: string, into: HeldNetwork): Outcome<Made>;
  fitNetwork(
    network: HeldNetwork,
    patients: Patients,
    json: string,
    into: HeldNetwork,
  ): Outcome<Made & { logLikelihood: number }>;
  validateNetwork(
    patients: Patients,
    second: Patients | null,
    own: HeldNetwork | null,
    json: string,
    into: HeldNetwork,
  ): Outcome<Report>;
}

// A table's names are in this normal form too.
const optionsText = (options: unknown): string => asJson(options ?? {}).normalize();

export function learning(core: LearningCore): Pick<Bayeside, 'learnNetwork' | 'fitNetwork' | 'validateNetwork'> {
  function making<T>(call: (into: HeldNetwork) => Outcome<T>): [HeldNetwork, T] {
    const handle = new core.HeldNetwork();
    try {
      return [handle, valueOf(call(handle))];
    } catch (error) {
      handle.delete();
      throw error;
    }
  }
  const networkOf = <T extends Made>(handle: HeldNetwork, { names, ...facts }: T): OpenNetwork & Omit<T, 'names'> =>
    Object.assign(new OpenNetwork(core, handle, names), facts);

  return {
    learnNetwork: (table, options): LearntNetwork =>
      networkOf(...making((into) => core.learnNetwork(patientsOf(table), optionsText(options), into))),
    fitNetwork: (network, table, options) =>
      networkOf(
        ...making((into) =>
          core.fitNetwork(OpenNetwork.handleOf(network), patientsOf(table), optionsText(options), into),
        ),
      ),
    validateNetwork(table, request) {
      const { second, network, ...options } = { ...request };
      options.method ??= second ? 'second-file' : 'cross-validation';
      if (network) options.candidates ??= ['own'];
      const own = network ? OpenNetwork.handleOf(network) : null;
      const [handle, { made, ...report }] = making((into) =>
        core.validateNetwork(patientsOf(table), second ? patientsOf(second) : null, own, optionsText(options), into),
      );
      return { ...report, network: networkOf(handle, made) };
    },
  };
}
