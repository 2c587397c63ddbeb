declare module 'async-validator' {
  interface Problem {
    message: string;
    field: string;
  }

  export default class Schema {
    constructor(rules: Record<string, object[]>);
    validate(
      values: Record<string, unknown>,
      options: { firstFields?: boolean },
      callback: (problems: Problem[] | null, byField: Record<string, Problem[]> | null) => void,
    ): void;
  }
}
