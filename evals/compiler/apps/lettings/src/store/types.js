export const MOVE_JOB = 'MOVE_JOB';
export const ADD_JOB = 'ADD_JOB';
