// For a library that finds a component through its root element.
import { config } from '../errors';

config.marksElements = true;
