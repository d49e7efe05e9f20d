export * from './core/metric-api.ts'
